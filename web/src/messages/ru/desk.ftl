desk = Пульт ведущего
desk-blind = Как ведущий вы не видите тайн. Все ваши действия здесь записываются и объявляются.
desk-all-seeing = Вы видите все тайны. Все ваши действия здесь записываются и объявляются.

## The clock

pause = Пауза
resume = Продолжить
extend-by = Ещё { $length }
extend-until = Новый дедлайн по вашему времени
extend-move = Перенести
remind = Напомнить тем, кто не сделал ход
reminded = Напоминание отправлено.
close-step = Завершить этап
close-step-warning = Этап закончится, как по дедлайну, с уже сделанными ходами.

## People

people = Участники
sits-in = Играет
admit = Ввести в игру
mute = Лишить слова
unmute = Вернуть слово
cohost-make = Сделать соведущим
cohost-end = Снять с соведущих
hand-over = Передать комнату
hand-over-warning = { $name } станет ведущим, а вы — соведущим.
dismiss = Удалить
dismiss-member = { $name } покинет комнату.
dismiss-player = { $name } покинет игру вместе с местом. Чтобы сохранить место, сделайте замену.
replace = Заменить
replace-with = Кому отдать место
replace-with-link = Тому, кто откроет ссылку
replace-with-bot = Боту
replace-warning = { $name } сразу теряет место. Новичок получит роль, голоса и все сведения.
replace-link = Ссылка для новичка
replace-link-about = Отправьте её сейчас: больше она не появится. Она одноразовая, и стол узнает о её использовании.
act-for = Сделать ход за игрока
act-for-about = Стол узнает, что вы сделали ход за кого-то.
act-for-nothing = Сейчас этому игроку нечего делать.

## Rewinding

rewind = Откат
rewind-to = К началу фазы «{ $phase }»
rewind-warning = Всё, что было после, отменится, но люди это помнят.
rewind-learned = С тех пор узнали тайны: { $names }.
rewind-may-have-learned = С тех пор могли узнать тайны: { $names }.
rewind-nobody-learned = С тех пор никто не узнал тайн.
rewind-revealed = Все узнали кое-что об этих игроках: { $names }.

## Announcements elsewhere

webhook = Вебхук
webhook-about = Общие объявления можно отправлять и на вебхук, как в Discord.
webhook-on = Общие объявления идут на вебхук. Его адрес больше не показывается.
webhook-url = Адрес вебхука
webhook-stop = Не отправлять
