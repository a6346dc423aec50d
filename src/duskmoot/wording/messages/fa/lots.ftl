trait-gambles = نتیجه را به شانس می‌سپارد
