## A bulletin as plain text

published =
    { $title }。{ $dateline }。
    { $body }
drafted =
    { $title }（草稿）。{ $dateline }。
    { $body }
sourced =
    { $title }的幕后。{ $dateline }。
    { $body }
bulletin-lines =
    { $upper }
    { $lower }
bulletin-heading = { $heading }：
bulletin-item = • { $item }
bulletin-struck = • 房主已删去：{ $item }
bulletin-rewritten = { $item }（房主修改前：{ $was }）
bulletin-sourced = { $item }（来源：{ $origin }）

## The host’s review

bulletin-own-words = { $words }
bulletin-by-host = 房主
overruled =
    { $holds ->
        [yes] 房主裁定此事成立：{ $ruling }。
       *[no] 房主裁定此事不成立：{ $ruling }。
    }
rule-overruled = 房主如此裁定
refused-no-draft = 现在没有可修改的草稿。
refused-no-such-item = 草稿里没有这一部分。
refused-section-locked = 这部分由对局决定，不能修改。
refused-wrong-kind-of-item = 这条内容不属于草稿的这一部分。
refused-item-too-long = 每条最多{ $most }个字。
refused-section-full = 草稿的每一部分最多{ $most }条。
kill-overruled = 房主的裁定
ruling-dies = { $seat }死亡
ruling-roll = { $seat }通过了{ $purpose }的{ $percent }%判定
