narrate-eyes-closed = Город засыпает. Все закрывают глаза.
narrate-eyes-open = Город просыпается. Все открывают глаза.
narrate-several = { $role } × { $count }
narrate-step-speaking = { $seat }, вам слово.
narrate-step-speaking-silent = { $seat }, вы пропускаете речь. Выставляете кого-нибудь?
narrate-step-standing = Кто выдвигается на выборы, поднимите руку.
narrate-step-direction = { $seat }, в какую сторону пойдёт слово?
narrate-step-last-words = { $seat }, ваше последнее слово.
narrate-step-last-act = { $seat }, ваш последний ход.
narrate-step-last-act-pause = { $seat }, у вас есть последний ход?
narrate-step-last-act-appoint = { $seat }, кто займёт ваше место?
narrate-step-poll-vote = Голосуем. Кто покидает игру?
narrate-step-poll-runoff = Голосуем ещё раз. Кто покидает игру?
narrate-step-poll-elect = Проводим выборы. За кого вы?
narrate-step-poll-elect-runoff = Голосуем ещё раз: { $seats }. За кого вы?
narrate-step-moving = Голосуем: { $seats }. Кто за, поднимите руку.
narrate-wake-role = Просыпается { $role }.
narrate-wake-one = { $role } просыпается, только если я коснусь плеча.
narrate-sleep-role = { $role } засыпает.
narrate-wake-group = На очереди { $group }. Откройте глаза.
narrate-sleep-group = Все закройте глаза.

## Headings for the narrator alone

narrate-rounds = Пока все спят
narrate-calls-ahead = Новости, а затем тайные дневные способности
narrate-by-touch = { $seat }, без слов

## A list of names, and a deal of physical cards

refused-bad-names = { $faults }
refused-too-many-names = Имён в списке: { $names }, а мест в сценарии: { $seats }.
names-fault = № { $place }, «{ $name }»: { $why }
names-repeat = Слишком похоже на имя { $name }. Добавьте к одному из них инициал.
refused-deal-misfit =
    Эти карты не подходят к сценарию.
    { $faults }
refused-not-every-hand = Укажите карту каждого игрока.
deal-no-role = У игрока { $seat } нет карты этой игры.
deal-too-few = { $what }: введено { $held }, а по сценарию нужно { $limit }.
deal-too-many =
    { $limit ->
        [0] { $what }: нет в этом сценарии.
       *[other] { $what }: введено { $held }, а сценарий допускает { $limit }.
    }
deal-undealt = Укажите, какие карты остались неразданными. Их должно быть { $cards }.
deal-ineligible = С такой ролью { $seat } не может получить ещё и роль «{ $role }».

## Refusals

refused-not-narrated = В этой игре нет ведущего за столом.
refused-nothing-to-undo = Отменять нечего.
refused-hand-not-counted = { $seat } не может так голосовать.

## With a phone each, the night prompt of those who have no move

ability-hunch = Догадка
prompt-hunch = Кого вы подозреваете больше всех?
