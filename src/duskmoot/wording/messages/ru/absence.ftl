mark-absent = отсутствует
mark-away = не дома
trait-lodges = ночует в чужом доме
