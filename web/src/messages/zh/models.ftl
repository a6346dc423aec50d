model = 语言模型
seat-model = 语言模型：{ $model }
add-model = 添加语言模型
add-model-help = 与机器人不同，它会阅读聊天并发言。它答不上来时，由机器人代为行动。
model-service = 消息会发送给 { $service }
models-notice = 本局有语言模型参加。你的名字和它能读到的消息会发送给 { $services }。
