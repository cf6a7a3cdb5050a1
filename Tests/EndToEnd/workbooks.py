"""Writes small .xlsx and .ods files. A sheet is a list of rows of text, numbers, booleans, dates, durations or None."""

import zipfile
from datetime import date, timedelta
from html import escape

STYLES = """<styleSheet><numFmts><numFmt numFmtId="164" formatCode="[$-409]d;@"/>
<numFmt numFmtId="165" formatCode="0.0 &quot;days&quot;"/></numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="46"/><xf numFmtId="165"/></cellXfs></styleSheet>"""


def letters(column):
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def write_xlsx(path, sheets, is_1904=False):
    strings = {}
    epoch = date(1904, 1, 1) if is_1904 else date(1899, 12, 30)

    def cell(value, reference):
        if isinstance(value, str):
            return f'<c r="{reference}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
        if isinstance(value, bool):
            return f'<c r="{reference}" t="b"><v>{value:d}</v></c>'
        if isinstance(value, date):
            return f'<c r="{reference}" s="1"><f>A1+1</f><v>{(value - epoch).days}</v></c>'
        if isinstance(value, timedelta):
            return f'<c r="{reference}" s="2"><v>{value / timedelta(days=1)}</v></c>'
        return "" if value is None else f'<c r="{reference}" s="3"><v>{value}</v></c>'

    def row(number, values):
        cells = "".join(cell(value, f"{letters(column)}{number}") for column, value in enumerate(values))
        return f'<row r="{number}">{cells}</row>'

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        names = "".join(f'<sheet name="{escape(name)}" r:id="r{n}"/>' for n, name in enumerate(sheets))
        archive.writestr("xl/workbook.xml", f'<workbook><workbookPr date1904="{is_1904:d}"/>{names}</workbook>')
        links = "".join(f'<Relationship Id="r{n}" Target="worksheets/s{n}.xml"/>' for n in range(len(sheets)))
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("xl/styles.xml", STYLES)
        for n, rows in enumerate(sheets.values()):
            body = "".join(row(number, values) for number, values in enumerate(rows, 1))
            archive.writestr(f"xl/worksheets/s{n}.xml", f"<worksheet><sheetData>{body}</sheetData></worksheet>")
        items = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
        archive.writestr("xl/sharedStrings.xml", f"<sst>{items}</sst>")


def write_ods(path, sheets):
    def cell(value):
        if isinstance(value, str):
            comment = "<office:annotation><text:p>A comment</text:p></office:annotation>"
            return f"<table:table-cell>{comment}<text:p>{escape(value)}</text:p></table:table-cell>"
        if isinstance(value, bool):
            typed = f'"boolean" office:boolean-value="{str(value).lower()}"'
        elif isinstance(value, date):
            typed = f'"date" office:date-value="{value}"'
        elif isinstance(value, timedelta):
            typed = f'"time" office:time-value="PT{value.seconds // 3600}H{value.seconds // 60 % 60}M00S"'
        else:
            typed = '"void"' if value is None else f'"float" office:value="{value}"'
        return f"<table:table-cell office:value-type={typed}/>"

    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = ""
    for name, rows in sheets.items():
        body = "".join(f"<table:table-row>{''.join(map(cell, values))}{padding}</table:table-row>" for values in rows)
        body += f'<table:table-row table:number-rows-repeated="1048000">{padding}</table:table-row>'
        tables += f'<table:table table:name="{escape(name)}">{body}</table:table>'
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f"<office:document-content>{tables}</office:document-content>")
