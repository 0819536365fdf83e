"""Excel's sheets from before 2007."""

import io

import xlrd

from generator._readers.bank_file import BankFile
from generator._readers.records.number_formats import format_code, shown
from generator._readers.records.rows import Hidden, Table, sheet_of
from generator._readers.records.values import Value

_PLAIN_COLOURS = (None, (0, 0, 0), (255, 255, 255))


def xls_tables(file: BankFile) -> list[Table]:
    try:
        book = xlrd.open_workbook(
            file_contents=file.data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
        )
        return [
            sheet_of(sheet.name, _cells(book, sheet), _hidden(sheet)) for sheet in book.sheets()
        ]
    except Exception as error:  # On a damaged file, xlrd raises whatever it runs into.
        fix = "open it in Excel, and save it as .xlsx without a password"
        raise file.error("damaged", "the workbook is damaged or has a password", fix) from error


def _hidden(sheet: xlrd.sheet.Sheet) -> Hidden:
    rows = {at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden or not row.height}
    columns = [at for at, column in sheet.colinfo_map.items() if column.hidden or not column.width]
    return Hidden(bool(sheet.visibility), rows, columns)


def _cells(book: xlrd.Book, sheet: xlrd.sheet.Sheet) -> dict[int, dict[int, Value]]:
    custom = {number: listed.format_str for number, listed in book.format_map.items()}

    def value(cell: xlrd.sheet.Cell) -> Value:
        style = book.xf_list[cell.xf_index or 0]
        font, text = book.font_list[style.font_index], str(cell.value)
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            code = format_code(style.format_key, custom)
            text = shown(float(cell.value), code, bool(book.datemode))
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            text = "TRUE" if cell.value else "FALSE"
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            text = xlrd.error_text_from_code[int(cell.value)]
        behind = style.background
        fill = behind.pattern_colour_index if behind and behind.fill_pattern else -1
        colours = (book.colour_map.get(index) for index in (font.colour_index, fill))
        look = [
            font.weight > 400,
            font.underline_type,
            *(c not in _PLAIN_COLOURS and c for c in colours),
        ]
        return Value(text, look=str(look) if any(look) else "")

    return {
        number: {at: value(cell) for at, cell in enumerate(row) if cell.value != ""}
        for number, row in enumerate(sheet.get_rows(), 1)
    }
