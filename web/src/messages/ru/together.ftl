## Choosing how to play in one room

game-night = Игра в одной комнате
way-narrated = Одно устройство и ведущий
way-narrated-about = Введите имена и пустите телефон по кругу. Дальше он подскажет, что говорить и кого будить.
way-narrated-go = Вести игру
way-phones = Каждый со своим телефоном
way-phones-about = Играют все. Вы говорите вслух и ходите с телефонов, а голос объявляет день и ночь.
way-screen = Сделать это устройство общим экраном

## The voice

captions = Субтитры
voice = Читать вслух
voice-needs-tap = Нажмите на динамик, чтобы браузер мог говорить.
voice-no-voice = На этом устройстве нет голоса для вашего языка. Субтитры остаются.

## The shared screen

screen = Общий экран
screen-about = Для телевизора: места, таймер, голоса и новости. Тайны туда не попадают.
screen-how = Откройте на телевизоре { $address } и введите { $code }.
screen-link = Ссылка на общий экран
screen-here = Открыть на этом устройстве
screen-show = Показать игру
screen-scan = Сканируйте, чтобы сесть за стол
screen-scan-to-watch = Сканируйте, чтобы смотреть
screen-or-type = Или откройте { $host } и введите
full-screen = На весь экран

## Printing

print = Карты для печати
print-about = Карта для каждой роли сценария и лист с порядком ночи.
print-preview = Предпросмотр
print-now = Печать
print-sheet = Лист с порядком ночи
print-cards = Карты ролей
print-for = { $title }, игроков: { $players }
print-call = Вызов и выбор по ночам
print-reminder = Каждую ночь вызывайте все роли, даже выбывшие и исчерпавшие способность.
assignment = Назначение
no-assignment = Нет
no-assignment-about = У вас нет тайной принадлежности. Играйте роль так, как она описана.
