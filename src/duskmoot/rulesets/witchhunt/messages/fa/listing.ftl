ruleset-witchhunt = شکار جادوگران
ruleset-witchhunt-about = همه توانایی دارند، در هر جبهه‌ای که باشند، و مرده‌ها به‌عنوان فرشتهٔ نگهبان ادامه می‌دهند. اثر Chocolate Pi.
