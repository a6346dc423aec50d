bulletin = Газета
bulletin-new = Свежий
bulletin-read = Читать
bulletin-earlier = Прошлый выпуск
bulletin-later = Следующий выпуск
bulletin-fits = Подходят: { $seats }
bulletin-origins = Источники и правки
bulletin-origin = Источник: { $origin }
bulletin-was = До правки: { $words }
bulletin-struck-out = Вычеркнуто ведущим
bulletin-overrides = Решения ведущего
bulletin-ruled =
    { $holds ->
        [yes] Утверждено
       *[no] Отменено
    }: { $ruling }

## The host’s review

bulletin-review = Вычитка
bulletin-draft = Черновик
bulletin-review-help = Синие пометки видите только вы. Правка ничего не меняет в игре, а к дедлайну черновик выйдет как есть. После игры ваши правки увидят все.
bulletin-locked = Эта часть следует из хода игры, её нельзя править.
bulletin-add = Добавить
bulletin-edit = Править
bulletin-strike = Вычеркнуть
bulletin-save = Сохранить
bulletin-item = Заметка
bulletin-words = Текст
bulletin-publish = Опубликовать
bulletin-unsaved = Одна из правок не сохранена и не попадёт в номер.
bulletin-overrule = Изменить бросок или смерть
bulletin-overrule-help = Это меняет игру и попадает в журнал. Черновик соберётся заново, так что правьте его потом.
bulletin-overruled = Изменено
