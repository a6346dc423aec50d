## Choosing how to play in one room

game-night = 线下面杀
way-narrated = 一台设备，一位法官
way-narrated-about = 输入名字，把手机传一圈。之后它会提示你该说什么、该叫谁睁眼。
way-narrated-go = 我当法官
way-phones = 每人一部手机
way-phones-about = 人人都能上场。当面发言，在手机上操作，由语音播报天黑天亮。
way-screen = 把这台设备用作公共屏幕

## The voice

captions = 字幕
voice = 语音播报
voice-needs-tap = 点一下喇叭，允许浏览器发声。
voice-no-voice = 这台设备没有你所用语言的语音。字幕会照常显示。

## The shared screen

screen = 公共屏幕
screen-about = 适合投到电视上：座位、计时、票型和消息。它不会收到任何秘密。
screen-how = 在电视上打开{ $address }，输入{ $code }。
screen-link = 公共屏幕的链接
screen-here = 在这台设备上打开
screen-show = 显示对局
screen-scan = 扫码入座
screen-scan-to-watch = 扫码观战
screen-or-type = 或打开{ $host }并输入
full-screen = 全屏

## Printing

print = 打印身份牌
print-about = 这个板子的每个身份各一张牌，另附一张夜间顺序表。
print-preview = 查看打印效果
print-now = 打印
print-sheet = 夜间顺序表
print-cards = 身份牌
print-for = { $title }，{ $players }人局
print-call = 叫醒顺序与每夜的选择
print-reminder = 每晚都要叫到每个身份，即使它已出局或技能已用完。
print-how = 如何发牌
print-shuffle = 把{ $players }张身份牌洗匀，每人发一张。
print-packets = 把牌背面朝上分成以下{ $players }份，打乱后每人发一份。每份张数相同，不会暴露身份。
print-packet = { $copies } × { $cards }
print-by-chance = 这个板子有些身份是随机的。这些牌是其中一次抽取的结果。
print-draw-again = 重新抽取
print-drawn-in-play = 标有“局中抽取”的牌不发给玩家。请背面朝上单独放成一叠。
print-no-deck = 板子还没有确定，所以每个身份各有一张。它们不能直接用来发牌。
card-drawn-in-play = 局中抽取
card-blank = 空白牌
card-blank-about = 这张牌没有含义，只是为了让每个人的张数相同。
assignment = 使命
no-assignment = 无
print-undealt = 剩下的{ $count }张不要看，背面朝上放在桌子中间。
