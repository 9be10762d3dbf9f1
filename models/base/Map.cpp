#include "base/Value.h"

#include <QMap>

#include <algorithm>
#include <cstring>
#include <mutex>

namespace pw {

/// Entries are only ever appended, and within the capacity, so those that a map has stay put while others read them.
struct Map::Shared {
    std::vector<Entry> entries;
    const Entry *first = nullptr;
    QMap<QString, int> index;
    std::mutex mutex;
};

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
    if (m_shared) {
        copy = *this;
    } else {
        copy.m_entries.reserve(m_entries.size() + 1);
        copy.m_entries.assign(m_entries.begin(), m_entries.end());
    }
    copy.set(key, std::move(value));
    return copy;
}

void Map::set(const QString &key, Value value)
{
    if (value.isAbsent())
        return remove(key);
    const int index = indexOf(key);
    if (index >= 0) {
        if (m_shared.use_count() > 1)
            assign({begin(), end()});
        (m_shared ? m_shared->entries : m_entries)[static_cast<size_t>(index)].value = std::move(value);
    } else if (!m_shared && size() + 1 < indexedFromSize) {
        constexpr size_t usualSize = 4;
        if (m_entries.capacity() == 0)
            m_entries.reserve(usualSize);
        m_entries.push_back({key, std::move(value)});
    } else if (!m_shared || !appendShared(key, value)) {
        std::vector<Entry> entries(begin(), end());
        entries.push_back({key, std::move(value)});
        assign(std::move(entries));
    }
}

void Map::setAll(const Map &more)
{
    for (const Entry &entry : more)
        set(entry.key, entry.value);
}

bool Map::appendShared(const QString &key, const Value &value)
{
    // A map or list could hold one of the copies, and the entries would then own themselves.
    if (value.isCollection() && m_shared.use_count() > 1)
        return false;
    const std::scoped_lock lock(m_shared->mutex);
    std::vector<Entry> &entries = m_shared->entries;
    if (std::ssize(entries) != m_sharedSize || entries.size() == entries.capacity())
        return false;
    entries.push_back({key, value});
    m_shared->index.insert(key, m_sharedSize++);
    return true;
}

void Map::remove(const QString &key)
{
    if (const int index = indexOf(key); index >= 0) {
        std::vector<Entry> entries(begin(), end());
        entries.erase(entries.begin() + index);
        assign(std::move(entries));
    }
}

const Map::Entry *Map::sharedEntries() const
{
    return m_shared->first;
}

int Map::indexOf(const QString &key) const
{
    if (m_shared) {
        const std::scoped_lock lock(m_shared->mutex);
        const int index = m_shared->index.value(key, -1);
        return index < m_sharedSize ? index : -1;
    }
    for (size_t index = 0; index < m_entries.size(); ++index) {
        if (const QString &own = m_entries[index].key;
            own.size() == key.size() && std::memcmp(own.constData(), key.constData(), sizeof(QChar) * key.size()) == 0)
            return static_cast<int>(index);
    }
    return -1;
}

void Map::assign(std::vector<Entry> entries)
{
    *this = Map();
    if (std::ssize(entries) < indexedFromSize) {
        m_entries = std::move(entries);
        return;
    }
    m_shared = std::make_shared<Shared>();
    entries.reserve(entries.size() * 3 / 2);
    for (const Entry &entry : entries)
        m_shared->index.insert(entry.key, m_sharedSize++);
    m_shared->entries = std::move(entries);
    m_shared->first = m_shared->entries.data();
}

} // namespace pw
