setup-nine = 9人预女猎
setup-nine-about = 三名狼人对阵预言家、女巫、猎人和三名平民。
setup-twelve = 12人预女猎白
setup-twelve-about = 四名狼人对阵预言家、女巫、猎人、白痴和四名平民，有警长。
setup-twelve-guard = 12人预女猎守
setup-twelve-guard-about = 四名狼人对阵预言家、女巫、猎人、守卫和四名平民，有警长。
