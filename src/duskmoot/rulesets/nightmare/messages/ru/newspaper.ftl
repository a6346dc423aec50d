paper-title = Утренний ворон
paper-dateline = № { $number }, утро после ночи { $number }
paper-headline =
    { $count ->
        [0] Город проснулся, и хоронить некого
        [1] Ночью приходила смерть
        [2] Двое мертвы до первых петухов
        [3] Три могилы к утру
        [one] Ночь ужаса унесла { $count } жизнь
        [few] Ночь ужаса унесла { $count } жизни
       *[other] Ночь ужаса унесла { $count } жизней
    }

## The opening issue

paper-first-issue = Экстренный выпуск
paper-directory = Кто есть кто в нашем городе
paper-welcome = К читателям
paper-how-to-read = У каждого в городе три приметы. Кто убивает, травит, жжёт или обращает, тот нередко оставляет одну из них, и мы напечатаем всё, что найдётся. Помните: улики могут подбросить.
paper-residents = Жители
paper-profile = { $seat }: { $traits }

## Deaths

paper-deaths = Некрологи
paper-no-deaths = Могильщик нынче выспался.
paper-death = { $seat }: { $means }.
means = причина смерти — { $kind }
means-magic = смерть от чар
means-undead = смерть в когтях нежити
means-stake = сожжение на костре
means-cannibal = жертва людоеда
means-poison = смерть от яда
means-fire = гибель при пожаре
means-blade = смерть от клинка
means-on-guard = гибель на посту
means-threshold = тело нашли у порога
means-overruled = причина смерти неизвестна

## Stories

paper-stories = Минувшей ночью
paper-no-stories = От заката до рассвета не скрипнула ни одна ставня.
paper-revival = Одного из наших соседей уже оплакали, но он воскрес.
story = { $role } бродит в ночи и делает ход «{ $ability }».
story-guard = { $role } несёт стражу у чьей-то двери, пока не погаснут фонари.
story-torture = { $role } задаёт вопросы, и задаёт их под пыткой.
story-burning = { $role } обкладывает столб хворостом для сожжения.
story-sermon = { $role } читает проповедь единственному прихожанину.
story-healing = { $role } выходит из дому с котомкой целебных трав.
story-dredging = { $role } тралит мельничный пруд в поисках вестей о мёртвых.
story-shelter = { $role } путает лесные тропы, чтобы дать кому-то укрытие.
story-love-charms = { $role } творит у реки любовные чары, и кто-то забывает обо всех делах.
story-reconciliation = { $role } приводит три души к примирению.
story-queen-of-flies = { $role } является Повелительницей мух, и весь город дремлет под жужжание.
story-pranks = { $role } затевает проказы и разворачивает дорожные указатели.
story-conversion = { $role } стучит в окно, замышляя обращение.
story-dark-magic = { $role } чертит круг золой и творит тёмную магию.
story-magic-potion = { $role } подмешивает кому-то в ужин волшебное зелье.
story-lord-of-the-undead = { $role } вскрывает могилы и посылает нежить в гости.
story-curse = { $role } бормочет проклятие над прядью волос.
story-arson = { $role } крадётся под стреху с огнивом, замышляя поджог.
story-cannibalism = { $role } выходит на охоту: голод зовёт к людоедству.

## Clues, and the traits that they point at

paper-clues = Улики
paper-no-clues = Стража ничего не нашла.
clue-left = след оставил { $deed }
clue-planted = улику подбросил { $deed }
feature-scarf = красный шарф
feature-scarf-short = шарф
feature-hat = высокая шляпа
feature-hat-short = шляпа
feature-cloak = чёрный плащ
feature-cloak-short = плащ
feature-boots = грязные сапоги
feature-boots-short = сапоги
feature-collar = меховой ворот
feature-collar-short = ворот
feature-gloves = белые перчатки
feature-gloves-short = перчатки
feature-coat = латаное пальто
feature-coat-short = пальто
feature-hood = зелёный капюшон
feature-hood-short = капюшон
feature-apron = кожаный фартук
feature-apron-short = фартук
feature-lantern = жестяной фонарь
feature-lantern-short = фонарь
feature-pipe = глиняная трубка
feature-pipe-short = трубка
feature-watch = карманные часы
feature-watch-short = часы
feature-stick = дорожная трость
feature-stick-short = трость
feature-ring = серебряное кольцо
feature-ring-short = кольцо
feature-keys = железные ключи
feature-keys-short = ключи
feature-cards = игральные карты
feature-cards-short = карты
feature-flask = плоская фляга
feature-flask-short = фляга
feature-thimble = латунная игла
feature-thimble-short = игла
feature-whistle = беспечный свист
feature-whistle-short = свист
feature-limp = лёгкая хромота
feature-limp-short = хромота
feature-cough = сухой кашель
feature-cough-short = кашель
feature-nails = обкусанные ногти
feature-nails-short = ногти
feature-seeds = шелуха от семечек
feature-seeds-short = семечки
feature-mutter = тихий шёпот
feature-mutter-short = шёпот
feature-ink = пятна чернил
feature-ink-short = чернила
feature-snuff = понюшка табаку
feature-snuff-short = табак
feature-laugh = визгливый смех
feature-laugh-short = смех
