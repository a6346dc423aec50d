# Each name is one word.
bot-names = 青松 白桦 翠竹 红枫 银杏 垂柳 梧桐 海棠 山茶 紫藤 木棉 石榴 丁香 芦苇

## What a bot writes to its team

advice-power = 我建议选{ $target }，很可能是{ $role }。
advice-trail = 我建议选{ $target }，已经盯上我们的人了。
advice-trusted = 我建议选{ $target }，白天推不动。
advice-rival = 我建议选{ $target }，看着像我们的对手。
advice-any = 没有更好的想法的话，就选{ $target }吧。
advice-follow = 行，就{ $target }。
advice-cover = 要报身份的话，{ $role }留给我来跳。
