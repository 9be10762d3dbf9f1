#include "base/Value.h"

#include <algorithm>
#include <cstring>

namespace pw {

Map::Map(std::initializer_list<Entry> entries)
{
    m_entries.reserve(entries.size());
    for (const Entry &entry : entries)
        set(entry.key, entry.value);
}

const Value &Map::operator[](const QString &key) const
{
    const int index = indexOf(key);
    return index < 0 ? absentValue() : begin()[index].value;
}

const Value &Map::find(QLatin1String key) const
{
    if (!m_index.isEmpty())
        return (*this)[key];
    for (const Entry &entry : m_entries) {
        if (std::ranges::equal(entry.key, key, [](QChar a, char b) { return a == QLatin1Char(b); }))
            return entry.value;
    }
    return absentValue();
}

QStringList Map::keys() const
{
    QStringList keys;
    for (const Entry &entry : *this)
        keys << entry.key;
    return keys;
}

std::vector<Map::Entry> Map::sorted() const
{
    // UTF-16 order equals byte order except that surrogates must sort last.
    const auto rank = [](QChar c) { return c.isSurrogate() ? c.unicode() + 0x10000 : c.unicode() + 0; };
    std::vector<Entry> entries(begin(), end());
    std::sort(entries.begin(), entries.end(), [&](const Entry &a, const Entry &b) {
        return std::lexicographical_compare(a.key.begin(), a.key.end(), b.key.begin(), b.key.end(),
                                            [&](QChar x, QChar y) { return rank(x) < rank(y); });
    });
    return entries;
}

Map Map::with(const QString &key, Value value) const
{
    Map copy;
    copy.m_entries.reserve(m_entries.size() + 1);
    copy.m_entries.assign(m_entries.begin(), m_entries.end());
    copy.m_index = m_index;
    copy.set(key, std::move(value));
    return copy;
}

void Map::set(const QString &key, Value value)
{
    if (value.isAbsent())
        return remove(key);
    if (const int index = indexOf(key); index >= 0) {
        m_entries[static_cast<size_t>(index)].value = std::move(value);
        return;
    }
    constexpr size_t usualSize = 4;
    if (m_entries.capacity() == 0)
        m_entries.reserve(usualSize);
    m_entries.push_back({key, std::move(value)});
    extendIndex();
}

void Map::setAll(const Map &more)
{
    for (const Entry &entry : more)
        set(entry.key, entry.value);
}

void Map::remove(const QString &key)
{
    if (const int index = indexOf(key); index >= 0) {
        m_entries.erase(m_entries.begin() + index);
        m_index.clear();
        extendIndex();
    }
}

int Map::indexOf(const QString &key) const
{
    for (auto index = static_cast<int>(m_index.size()); index < size(); ++index) {
        if (const QString &own = begin()[index].key;
            own.size() == key.size() && std::memcmp(own.constData(), key.constData(), sizeof(QChar) * key.size()) == 0)
            return index;
    }
    return m_index.value(key, -1);
}

void Map::extendIndex()
{
    constexpr int mostSearched = 32;
    if (size() - m_index.size() <= mostSearched)
        return;
    for (auto index = static_cast<int>(m_index.size()); index < size(); ++index)
        m_index.insert(begin()[index].key, index);
}

} // namespace pw
