## The sides, for SIDE($color). A language adds the forms that its grammar needs.

side-black = Đen
side-white = Trắng

## Rules, for NAME("rule", $id)

rule-freestyle = Gomoku tự do
rule-standard = Chuẩn (đúng 5)
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro (quá 5 vẫn thắng)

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

opening-kansei = Hàn Tinh
opening-keigetsu = Khê Nguyệt
opening-sosei = Sơ Tinh
opening-kagetsu = Hoa Nguyệt
opening-zangetsu = Tàn Nguyệt
opening-ugetsu = Vũ Nguyệt
opening-kinsei = Kim Tinh
opening-shogetsu = Tùng Nguyệt
opening-kyugetsu = Khâu Nguyệt
opening-shingetsu = Tân Nguyệt
opening-zuisei = Thụy Tinh
opening-sangetsu = Sơn Nguyệt
opening-yusei = Du Tinh
opening-chosei = Trường Tinh
opening-kyogetsu = Hiệp Nguyệt
opening-kosei = Hằng Tinh
opening-suigetsu = Thủy Nguyệt
opening-ryusei = Lưu Tinh
opening-ungetsu = Vân Nguyệt
opening-hogetsu = Phố Nguyệt
opening-rangetsu = Lam Nguyệt
opening-gingetsu = Ngân Nguyệt
opening-myojo = Minh Tinh
opening-shagetsu = Tà Nguyệt
opening-meigetsu = Danh Nguyệt
opening-suisei = Tuệ Tinh
