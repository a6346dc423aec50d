# Each name is one word.
bot-names = Ольха Берёза Кедр Бузина Папоротник Вереск Орешник Плющ Можжевельник Клён Мох Крапива Дуб Мак

## What a bot writes to its team

advice-power = Предлагаю цель: { $target }. Похоже, это { $role }.
advice-trail = Предлагаю цель: { $target }. Этот игрок идёт по нашему следу.
advice-trusted = Предлагаю цель: { $target }. Днём этого игрока не выгонят.
advice-rival = Предлагаю цель: { $target }. Похоже, это наш соперник.
advice-any = Предлагаю цель: { $target }, если нет идеи получше.
advice-follow = Договорились: { $target }.
advice-cover = Если придётся называть роли, то роль «{ $role }» оставьте мне.
