ruleset-mafia = Мафия
ruleset-mafia-about = Иранская застольная игра: мафия прячется среди мирных, а те говорят по очереди и судят подозреваемых.
side-citizens = Мирные
side-mafia = Мафия
side-zodiac = Зодиак
side-nostradamus = Нострадамус
side-jack = Джек Воробей
group-mafia = мафия
group-lodge = ложа
group-circle = круг Оушена
group-met-mafia = Мафия: { $members }.
group-met-lodge = В ложе: { $members }.
group-met-circle = В кругу Оушена: { $members }.
phase-day =
    { $number ->
        [0] День знакомства
       *[other] День { $number }
    }
deal-some-mafia = В игре нужен хотя бы один мафиози.
deal-mafia-minority = Мафии должно быть меньше, чем всех остальных.

## Steps

step-mafia-introduction = Представляется { $seat }.
step-mafia-opening-night = Ночь знакомства. Мафия знакомится, никто не пострадает.
step-mafia-second-call = Ночь ещё не закончилась.
step-mafia-status-inquiry = Объявить потери каждой стороны? Нужно голосов: { $needed }.
step-mafia-turn = Говорит { $seat }.
step-mafia-challenge = С репликой выступает { $seat }.
step-mafia-opening-challenge = С репликой выступает { $seat }.
step-mafia-last-call = Последняя возможность сделать дневной ход до голосования.
step-mafia-bomb-offer = Кто-нибудь назовёт код бомбы за игрока { $seat }?
step-mafia-bomb-guess = { $seat } угадывает код бомбы.
step-mafia-handshake = Остались трое. Каждый называет того, кому верит.
step-mafia-first-vote = Первое голосование. Называйте кого угодно. Голосов для вызова на оправдание: { $threshold }.
step-mafia-defense = Оправдывается { $seat }.
step-mafia-final-vote-lone = Итоговое голосование. Чтобы вывести игрока { $seats }, нужно голосов: { $threshold }.
step-mafia-final-vote-secret = Тайное итоговое голосование: { $seats }.
step-mafia-final-vote-open = Открытое итоговое голосование: { $seats }. Можно назвать нескольких.
step-mafia-veto-pause = Голоса поданы. Есть мгновение для вето.
step-mafia-last-words = { $seat } говорит последнее слово.
step-mafia-last-move = { $seat } разыгрывает карту «{ $card }».
step-mafia-parting = { $seat } уходит. Есть мгновение для последнего хода.
step-mafia-stand-in-offer = Игрока { $seat } забирают с собой. Кто-нибудь заступится?
step-mafia-plurality-day = Обсуждайте и голосуйте. Выбывает тот, у кого к дедлайну больше голосов.
step-mafia-majority-day = Обсуждайте и голосуйте. Голосов, чтобы вывести игрока сразу: { $needed }.
step-mafia-interrogation = Обсуждайте и выбирайте: { $seats }. Один из них должен уйти.
mafia-inquiries-left = Осталось запросов сводки: { $count }.
mafia-decider = Выстрел мафии решает { $seat }.

## Prompts

ability-inquiry = Запрос сводки
ability-trust = Доверие
ability-kill = Выстрел
prompt-vote = Против кого вы голосуете?
prompt-kill = В кого стреляет мафия?
prompt-inquiry = Хотите запросить сводку?
prompt-trust = Кому вы верите?
field-code = Код
field-gun = Пистолет
field-side = Сторона
field-decision = Решение
word-approve = разрешить
word-cancel = отменить
word-real = боевой
word-blank = холостой
word-citizens = мирные
word-mafia = мафия

## The day

mafia-inquiry-voted =
    { $seat } { $wanted ->
        [yes] за запрос
       *[no] против запроса
    } сводки.
mafia-inquiry-declined = Сегодня сводки не будет.
mafia-status-given = Выбыло: мафии — { $mafia }, мирных — { $citizens }, нейтралов — { $independents }.
mafia-interrogation-called = Сегодня на допросе { $seats }. Один из них должен уйти.
mafia-indicted = На оправдание идут: { $seats }.
mafia-votes-counted = Голосов против игрока { $seat }: { $votes }.
mafia-called-off = Голосование отменено. Сегодня по нему никто не выбывает.
mafia-code-guessed =
    { $seat } вводит код { $code }, и бомба { $right ->
        [yes] обезврежена
       *[no] взрывается
    }.
mafia-hands-shaken =
    { $seat ->
        [none] Никому не верят оба, поэтому стол голосует.
       *[other] Оба верят игроку { $seat }.
    }
mafia-card-drawn = { $seat } тянет карту «{ $card }». { $effect }
voted-kill =
    { $targets_count ->
        [0] { $seat } предлагает не стрелять.
       *[other] { $seat } предлагает стрелять в игрока { $targets }.
    }
voted-trust =
    { $targets_count ->
        [0] { $seat } никому не верит.
       *[other] { $seat } верит игроку { $targets }.
    }
used-fire = { $seat } стреляет в игрока { $targets }.
used-showdown = { $seat } уходит и забирает с собой игрока { $targets }.
used-take-along = { $seat } забирает с собой игрока { $targets }.
used-step-in = { $seat } заступается.
used-veto = { $seat } отменяет голосование.
notice-silenced = { $seat } сегодня молчит.
notice-bomb = Перед игроком { $seat } лежит бомба.
notice-bomb-defused = Ночью обезвредили бомбу.
notice-gun = Вам дали пистолет. Можно выстрелить сегодня, до голосования.
notice-blank = Выстрел был холостым.
notice-shot-aimed = Под прицелом { $seat }.
notice-shot-cancelled = Ваш выстрел отменён, патрон остаётся у вас.
notice-purchase = Ночью мафия пыталась подкупить игрока.
notice-negotiation = Ночью мафия вела переговоры с игроком.
notice-spared = { $seat } остаётся в игре.
notice-vertigo = У вас головокружение: ваш ход этой ночью и голоса завтра не считаются.

## Explanations

quality-mafia = мафия
quality-turned = перебежчик
kill-mafia-shot = выстрел мафии
kill-snipe = выстрел мирного
kill-leon-shot = выстрел Леона
kill-riposte = выстрел Коммандоса
kill-final-shot = Последний выстрел
kill-wrong-shot = выстрел в мирного
kill-zodiac = Зодиак
kill-ambush = Телохранитель
kill-bomb = бомба
kill-gun = боевой пистолет
kill-terror = Террорист
kill-showdown = дуэль Ковбоя
kill-tie = связь Исследователя
kill-lodge = гибель ложи
kill-curse = проклятие
kill-role-guess = угаданная роль
kill-exposure = плата за разоблачение
kill-bad-company = дурная компания
rule-refunded = нужный игрок выбыл той же ночью, и способность вернули
rule-preempted = команда выбрала другое: { $deed }
rule-wrong-guess = догадка оказалась неверной
rule-stand-in = { $deed } поставил одного игрока на место другого
rule-mafia-bomb = { $seat } не угадывает код, который задал { $deed }
mark-mafia-accused = на допросе
mark-mafia-bomb = под угрозой бомбы
mark-mafia-due = ждёт последствий
mark-mafia-reversed = проверка наоборот
mark-cover = под прикрытием
mark-swindle = под прикрытием аферы
mark-gun = с пистолетом
mark-loaded = с боевым пистолетом
mark-tie = в связке
mark-curse = под проклятием
mark-once-cursed = проклятие в этом круге
mark-last-laugh = победа через изгнание
mark-free = выбирает сторону
mark-bound = только за мафию
mark-with-citizens = за мирных
mark-with-mafia = за мафию
mark-found-out = разоблачение
mark-turned = перебежчик
mark-tipped-off = с наводкой
mark-on-the-story = ведёт расследование
mark-guarded = под охраной
mark-beyond-return = без возврата
mark-disarmed = этой ночью без выстрела
mark-green-mile = вне суда
mark-red-carpet = сразу на оправдание
mark-dizzy = головокружение
