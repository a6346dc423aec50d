## A bulletin as plain text

published =
    { $title }. { $dateline }.
    { $body }
drafted =
    Черновик: { $title }. { $dateline }.
    { $body }
sourced =
    За кулисами: { $title }. { $dateline }.
    { $body }
bulletin-lines =
    { $upper }
    { $lower }
bulletin-heading = { $heading }:
bulletin-item = • { $item }
bulletin-struck = • Вычеркнуто ведущим: { $item }
bulletin-rewritten = { $item } (до правки ведущего: { $was })
bulletin-sourced = { $item } (источник: { $origin })

## The host’s review

bulletin-own-words = { $words }
bulletin-by-host = ведущий
overruled =
    { $holds ->
        [yes] Ведущий постановляет: { $ruling }.
       *[no] Ведущий отменяет исход: { $ruling }.
    }
rule-overruled = так решил ведущий
refused-no-draft = Сейчас нет черновика, который можно править.
refused-no-such-item = В черновике нет такой части.
refused-section-locked = Эта часть следует из хода игры, её нельзя править.
refused-wrong-kind-of-item = Этому не место в этой части черновика.
refused-item-too-long = Наибольшее число знаков в заметке: { $most }.
refused-section-full = Наибольшее число заметок в разделе: { $most }.
kill-overruled = решение ведущего
ruling-dies = { $seat } погибает
ruling-roll = игроку { $seat } удаётся бросок на { $percent }% ({ $purpose })
