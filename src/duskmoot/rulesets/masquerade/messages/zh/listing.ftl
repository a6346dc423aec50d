ruleset-masquerade = 太空假面舞会
ruleset-masquerade-about = 空间站的船员对抗叛徒和寄生体，改编自Ephemeral Space。没人知道船上有哪些身份。
