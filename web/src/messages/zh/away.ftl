## The personal link

keep-link = 请保存你的专属链接。
keep-link-about = 浏览器可能在一周内忘记你的座位。这个链接能在任何设备上打开它；在主屏幕应用里，把它粘贴到房间号一栏即可。谁拿到它，谁就是你。
keep-link-copy = 复制我的链接
keep-link-done = 已保存
keep-link-later = 也可以在“菜单 › 你的座位”里找到。

## A webhook’s faults

webhook-refused = Webhook拒收了一条公告（错误{ $status }）。请到房主面板检查。
webhook-gone = Webhook返回错误{ $status }，已停止发送。请到房主面板设置新的地址。
webhook-silent = Webhook一整天没有响应，已停止发送。请到房主面板重新设置。
webhook-stop-about = 地址将被清除，尚未发出的内容会被丢弃。
