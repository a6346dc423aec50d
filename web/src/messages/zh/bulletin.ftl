bulletin = 报纸
bulletin-new = 新
bulletin-read = 阅读
bulletin-earlier = 上一期
bulletin-later = 下一期
bulletin-fits = 符合：{ $seats }
bulletin-origins = 来源与修改
bulletin-origin = 来源：{ $origin }
bulletin-was = 修改前：{ $words }
bulletin-struck-out = 房主已删去
bulletin-overrides = 房主的改判
bulletin-ruled =
    { $holds ->
        [yes] 裁定成立：{ $ruling }
       *[no] 裁定不成立：{ $ruling }
    }

## The host’s review

bulletin-review = 审稿
bulletin-draft = 草稿
bulletin-review-help = 蓝色批注只有你能看到。修改不影响对局，时间一到草稿将按现状发布。游戏结束后所有人都能看到你的修改。
bulletin-locked = 这部分由对局决定，不能修改。
bulletin-add = 添加
bulletin-edit = 编辑
bulletin-strike = 删去
bulletin-save = 保存
bulletin-item = 条目
bulletin-words = 正文
bulletin-publish = 发布
bulletin-unsaved = 有一处修改尚未保存，不会刊出。
bulletin-overrule = 改判一次判定或死亡
bulletin-overrule-help = 这会改变对局并留下记录。草稿随后会重新生成，所以请在改判之后再修改。
bulletin-overruled = 已改判
