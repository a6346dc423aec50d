## The built-in setups, whose English is in their own files

setup-standard = Стандартный
setup-standard-about = Иранская застольная игра: речи по кругу, суд и семь ролей.
setup-bazpors = Следователь
setup-bazpors-about = Следователь назначает суд, а Исследователь уводит за собой подозреваемого.
setup-classic = Классика
setup-classic-about = Крёстный отец и его мафия против Доктора и Детектива.
setup-godfather = Крёстный отец
setup-godfather-about = Шестое чувство, подкуп, Нострадамус и карты последнего хода.
setup-mafia-nights = Ночи мафии
setup-mafia-nights-about = Мэр, Психолог, Крепкий орешек и карты последнего хода.
setup-mountainous = Без ролей
setup-mountainous-about = Никаких способностей, только разговоры и голоса.
setup-mozakereh = Переговоры
setup-mozakereh-about = Мафия может переманить мирного жителя.
setup-nightless = Без ночей
setup-nightless-about = Большая мафия не убивает и должна победить голосованием.
setup-quick = Быстрый
setup-quick-about = Начало ночью и простые дни, с Доктором и Детективом.
setup-takavar = Коммандос
setup-takavar-about = Каждую ночь заложник, а Коммандос стреляет в ответ.
setup-white-flag = Белый флаг
setup-white-flag-about = Без способностей; мафия проигрывает, оставшись в одиночку.
setup-zodiac = Зодиак
setup-zodiac-about = Убийца-одиночка между двух сторон, а днём бомба и пистолеты.
