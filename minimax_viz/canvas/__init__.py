"""What any picture is made of: marks, colours, text, boards, tables and a page. It knows no search."""
