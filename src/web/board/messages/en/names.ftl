## The sides, for SIDE($color). A language adds the forms that its grammar needs.

side-black = Black
side-white = White

## Rules, for NAME("rule", $id)

rule-freestyle = Freestyle
rule-standard = Standard (exact 5)
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro with overlines

## Opening rules, for NAME("opening-rule", $id)

opening-rule-swap2 = Swap2
opening-rule-swap = Swap
opening-rule-pro = Pro
opening-rule-long-pro = Long Pro
opening-rule-taraguchi-10 = Taraguchi-10
opening-rule-soosorv-8 = Soosõrv-8
opening-rule-yamaguchi = Yamaguchi
opening-rule-rif = RIF

## The 26 openings, for NAME("opening", $name)

opening-kansei = Kansei
opening-keigetsu = Keigetsu
opening-sosei = Sosei
opening-kagetsu = Kagetsu
opening-zangetsu = Zangetsu
opening-ugetsu = Ugetsu
opening-kinsei = Kinsei
opening-shogetsu = Shogetsu
opening-kyugetsu = Kyugetsu
opening-shingetsu = Shingetsu
opening-zuisei = Zuisei
opening-sangetsu = Sangetsu
opening-yusei = Yusei
opening-chosei = Chosei
opening-kyogetsu = Kyogetsu
opening-kosei = Kosei
opening-suigetsu = Suigetsu
opening-ryusei = Ryusei
opening-ungetsu = Ungetsu
opening-hogetsu = Hogetsu
opening-rangetsu = Rangetsu
opening-gingetsu = Gingetsu
opening-myojo = Myojo
opening-shagetsu = Shagetsu
opening-meigetsu = Meigetsu
opening-suisei = Suisei
