diagram-png = Ảnh của thế cờ này
diagram-svg = Ảnh vectơ, phóng to vẫn nét
diagram-numbers = Đánh số quân từ nước
diagram-first =
    .title = Để trống nếu không muốn đánh số
    .placeholder = không
diagram-failed = Trình duyệt không tạo được ảnh. Hãy thử .svg.
