refused-studio-busy = Too many setups are being worked on just now. Try again in a moment.
refused-studio-overrun = Checking this setup was stopped after { $seconds } s.
refused-no-estimate = There is an estimate only in a lobby whose cast is known.
refused-studio-unplayable = This setup cannot be played at that size of table.
refused-studio-endless = The bots did not finish this game within the Studio’s limits.
