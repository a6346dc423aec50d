## The short lines on a role's card, all derived from its data

trait-no-power = без способностей
trait-wakes-with = просыпается со своими ({ $group })
trait-knows-group = знает своих ({ $group })
trait-when-night = ходит ночью
trait-when-day = ходит днём
trait-when-death = ходит, выбывая из игры
trait-when-start = кое-что знает с самого начала
trait-when-dusk = узнаёт или ходит на закате
trait-when-dawn = узнаёт или ходит на рассвете
trait-nights-even = только по чётным ночам
trait-nights-odd = только по нечётным ночам
trait-uses =
    { $uses ->
        [1] раз за игру
        [few] { $uses } раза за игру
       *[other] { $uses } раз за игру
    }
trait-self-uses =
    { $uses ->
        [0] на себя нельзя
        [1] на себя только раз
        [few] на себя { $uses } раза
       *[other] на себя { $uses } раз
    }
trait-no-repeats = нельзя на одного дважды подряд
trait-chance = срабатывает в { $percent }% случаев
trait-own-win = своё условие победы
trait-honour = есть личная цель
trait-kills = может убивать
trait-risks-life = рискует жизнью
trait-revives = воскрешает
trait-protects = защищает
trait-blocks = блокирует
trait-redirects = перенаправляет
trait-investigates = проверяет
trait-converts = вербует
trait-links = связывает две судьбы
trait-reveals = разоблачает игрока
trait-reveals-self = вскрывается ради хода
trait-label = { $mark }
trait-grants = даёт метку «{ $mark }»
trait-disguise = проверка покажет: { $shown }
trait-vote-weight = вес голоса: { $weight }
trait-shield =
    { $kinds_count ->
        [0]
            { $charges ->
                [0] не гибнет от нападений
                [1] переживает одно убийство
               *[other] переживает убийств: { $charges }
            }
       *[other]
            { $charges ->
                [0] иммунитет: { $kinds }
                [1] разовая защита: { $kinds }
               *[other] защита ×{ $charges }: { $kinds }
            }
    }
