channels = Каналы
channel-members = Читают: { $names }
write-to = Сообщение: { $channel }
write-to-all = Написать всем
write-private = Закрытый канал: { $channel }
channel-closed = { $channel }: этот канал для вас закрыт. Выберите другой.
write-barred = Сейчас только команды, например /help
send = Отправить
commands = Команды
length-of = Знаков: { $length } из { $limit }
markdown-hint = Работает Markdown. @Имя упоминает игрока, а #12 ссылается на сообщение.
posts-none = Пока никто ничего не написал.
posts-none-found = Сообщений не найдено.
posts-failed = Не удалось загрузить сообщения.
earlier = Раньше
later = Позже
latest = К последним
first-unread = К первому непрочитанному
unread-mark = Новое

## The forum thread

posts-by = Автор
posts-by-everybody = Все
posts-search = Поиск по теме
posts-search-hint = Слова или #12
posts-search-go = Найти
quote = Цитировать
copy-post-link = Скопировать ссылку на сообщение
votes-as-of = Голоса на момент сообщения
votes-at = Голоса на момент сообщения { $post }
votes-closed = Голосование не шло.
copy-for-forum = Скопировать для форума
copy-votes = Подсчёт голосов
copy-announcement = Итоги дня
copy-rules = Пост с правилами
format-bbcode = BBCode
format-markdown = Markdown
