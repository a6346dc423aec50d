channels = Channels
channel-members = Read by { $names }
write-to = Message: { $channel }
write-to-all = Write to everybody
write-private = Private: { $channel }
channel-closed = { $channel }: this channel is closed to you. Choose another.
write-barred = Only commands now, such as /help
send = Send
commands = Commands
length-of = { $length } of { $limit } characters
markdown-hint = Markdown works. @Name mentions a player and #12 links to a post.
posts-none = Nothing has been said yet.
posts-none-found = No post fits.
posts-failed = Those posts could not be fetched.
earlier = Earlier
later = Later
latest = Back to the latest
first-unread = Go to the first unread post
unread-mark = New

## The forum thread

posts-by = Posts by
posts-by-everybody = Everybody
posts-search = Search the thread
posts-search-hint = Words, or #12
posts-search-go = Search
quote = Quote
copy-post-link = Copy a link to this post
votes-as-of = Votes as of this post
votes-at = Votes as of post { $post }
votes-closed = No vote was open.
copy-for-forum = Copy for a forum
copy-votes = Vote count
copy-announcement = Today’s announcement
copy-rules = Rules post
format-bbcode = BBCode
format-markdown = Markdown
