vote-final = Final count, { $phase }
vote-nobody = Nobody voted.
vote-weight = counts { $weight }
vote-totals = Totals
vote-total = { $name }: { $total }
vote-unweighed = This counts ballots. For their weights, choose “Everything shown”.
holders = { $name }, formerly { $former }
