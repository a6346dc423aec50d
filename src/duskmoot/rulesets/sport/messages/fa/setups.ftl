setup-standard = استاندارد
setup-standard-about = شش شهروند و یک کلانتر در برابر دو مافیا و یک دُن، با قوانین مسابقه.
