## What players say by statement

declared = { $seat } چیزی اعلام می‌کند.
declared-claim = { $seat }: «نقش من { $role } است.»
declared-guilty = { $seat }: «استعلام دارم: { $target } علیه ماست.»
declared-innocent = { $seat }: «استعلام دارم: { $target } با ماست.»
declared-identify = { $seat }: «استعلام دارم: نقش { $target } { $role } است.»
declared-accuse = { $seat }: «به { $target } مشکوکم.»
declared-defend = { $seat }: «به { $target } اعتماد دارم.»
refused-malformed-statement = در این اعلام، بازیکن یا نقشی کم یا زیاد است.
refused-about-yourself = این را فقط دربارهٔ بازیکن دیگری می‌شود گفت.
refused-said-enough = در هر فاز { $most } اعلام دارید و همه را به کار برده‌اید.
refused-not-your-say = اکنون نمی‌توانید با جمع صحبت کنید.
