model = Language model
seat-model = Language model: { $model }
add-model = Add a language model
add-model-help = Unlike a bot, it reads the chat and writes in it. If it cannot answer, a bot moves for it.
model-service = Posts go to { $service }
models-notice = A language model is playing. Your name and the posts that it can read are sent to { $services }.
