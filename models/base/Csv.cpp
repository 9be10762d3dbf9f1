#include "base/Csv.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

class CsvScanner {
public:
    CsvScanner(QStringView text, QChar separator, SourcePtr source)
        : m_text(text), m_separator(separator), m_source(std::move(source))
    {}

    [[nodiscard]] bool isAtEnd() const { return m_at >= m_text.size(); }

    /// Without the empty cells at its end.
    Result<List> nextRow()
    {
        List cells;
        for (const qsizetype rowStart = m_at; cells.empty() || take(m_separator);) {
            const int column = static_cast<int>(m_at - rowStart) + 1;
            const Origin place{m_source, {m_line, column, m_line, column, 0, 0}, {}};
            const std::optional<QString> cell = nextCell();
            if (!cell)
                return failure("csv", Tr::tr("This quotation mark is never closed."), {}, place);
            cells.emplace_back(cell->trimmed(), place);
        }
        take(u'\r');
        take(u'\n');
        ++m_line;
        while (!cells.empty() && !cells.back().isSet())
            cells.pop_back();
        return cells;
    }

private:
    bool take(QChar wanted)
    {
        const bool isNext = !isAtEnd() && m_text[m_at] == wanted;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    std::optional<QString> nextCell()
    {
        QString cell;
        while (take(u' ')) {
        }
        for (bool isQuoted = take(u'"'); isQuoted;) {
            if (isAtEnd())
                return std::nullopt;
            const QChar next = m_text[m_at++];
            isQuoted = next != u'"' || take(u'"');
            m_line += next == u'\n' ? 1 : 0;
            if (isQuoted)
                cell += next;
        }
        while (!isAtEnd() && m_text[m_at] != m_separator && m_text[m_at] != u'\n' && m_text[m_at] != u'\r')
            cell += m_text[m_at++];
        return cell;
    }

    QStringView m_text;
    QChar m_separator;
    SourcePtr m_source;
    qsizetype m_at = 0;
    int m_line = 1;
};

Result<std::vector<List>> rowsAfter(const List &header, CsvScanner &scanner)
{
    std::vector<List> rows{header};
    while (!scanner.isAtEnd()) {
        Result<List> row = scanner.nextRow();
        if (!row)
            return failure(row.error());
        if (!row->empty() && row->front().string().startsWith(u'#'))
            continue;
        if (row->size() > header.size())
            return failure("csv", Tr::tr("This row has more cells than the header."),
                           Tr::tr("Put a cell that holds the separator in quotation marks."), row->back().origin());
        if (!row->empty())
            rows.push_back(std::move(*row));
    }
    return rows;
}

} // namespace

Result<std::vector<List>> readCsvTable(const QString &text, const SourcePtr &source,
                                       const std::function<bool(const List &)> &isHeader)
{
    constexpr int mostRowsAboveHeader = 50;
    for (const QChar separator : QStringView(u",;\t|")) {
        CsvScanner scanner(text, separator, source);
        for (int row = 0; row <= mostRowsAboveHeader && !scanner.isAtEnd(); ++row) {
            if (const List cells = scanner.nextRow().value_or(List()); isHeader(cells))
                return rowsAfter(cells, scanner);
        }
    }
    return {};
}

} // namespace pw
