refused-studio-busy = 现在处理中的板子太多，请稍后再试。
refused-studio-overrun = 对这个板子的检查已在{ $seconds }秒后中止。
refused-no-estimate = 只有配置已知且尚未开局的房间才有胜率估计。
refused-studio-unplayable = 这个板子不支持这个人数。
refused-studio-endless = 机器人没能在工作室的限制内打完这一局。
