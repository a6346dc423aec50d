vote-final = Итоги голосования, { $phase }
vote-nobody = Никто не голосовал.
vote-weight = вес { $weight }
vote-totals = Итого
vote-total = { $name }: { $total }
vote-unweighed = Здесь считаются поданные голоса. Чтобы увидеть их вес, выберите «Видно всё».
holders = { $name }, ранее { $former }
