vote-final = { $phase }最终票型
vote-nobody = 无人投票。
vote-weight = 算{ $weight }票
vote-totals = 总票数
vote-total = { $name }：{ $total }
vote-unweighed = 这里只数选票张数。要看加权票数，请选择“上帝视角”。
holders = { $name }，原为{ $former }
