## What players say by statement

declared = { $seat } делает заявление.
declared-claim = { $seat }: «Моя роль — { $role }».
declared-guilty = { $seat }: «У меня проверка: { $target } против нас».
declared-innocent = { $seat }: «У меня проверка: { $target } с нами».
declared-identify = { $seat }: «У меня проверка: { $target } — { $role }».
declared-accuse = { $seat }: «Подозреваю игрока { $target }».
declared-defend = { $seat }: «Доверяю игроку { $target }».
refused-malformed-statement = В заявлении не хватает игрока или роли либо есть лишнее.
refused-about-yourself = Так можно сказать только о другом игроке.
refused-said-enough = Заявлений за фазу можно сделать { $most }, и вы сделали их все.
refused-not-your-say = Сейчас вы не можете говорить за столом.
