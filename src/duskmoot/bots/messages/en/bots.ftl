# Each name is one word.
bot-names = Alder Birch Cedar Elder Fern Gorse Hazel Ivy Juniper Larch Moss Nettle Oak Poppy

## What a bot writes to its team

advice-power = I say { $target }, who may well be the { $role }.
advice-trail = I say { $target }, who is after one of us.
advice-trusted = I say { $target }. The table will never vote them out.
advice-rival = I say { $target }, who looks like a rival of ours.
advice-any = I say { $target }, unless you have a better idea.
advice-follow = Fine by me: { $target }.
advice-cover = If it comes to claims, leave the role of { $role } to me.
