setup-standard = استاندارد
setup-standard-about = گرگینه‌ها در برابر دهکده‌ای با پیشگو، جادوگر، شکارچی و کوپید.
