#pragma once

#include <QString>

#include <initializer_list>
#include <vector>

namespace pw {

/// One step into a tree: a map key or a list index.
class Segment {
public:
    Segment(QString key) : m_key(std::move(key)) {}
    Segment(const char *key) : m_key(QString::fromUtf8(key)) {}
    Segment(int index) : m_index(index) {}

    [[nodiscard]] bool isIndex() const { return m_index >= 0; }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const QString &key() const { return m_key; }
    bool operator==(const Segment &) const = default;

private:
    QString m_key;
    int m_index = -1;
};

/// The address of a value. Kept as segments because keys contain dots.
class Path {
public:
    Path() = default;
    Path(std::initializer_list<Segment> segments) : m_segments(segments) {}
    /// Splits at every dot: only for paths whose keys are known to contain none.
    static Path dotted(const QString &keys);

    [[nodiscard]] int size() const { return static_cast<int>(m_segments.size()); }
    [[nodiscard]] bool isEmpty() const { return m_segments.empty(); }
    const Segment &operator[](int position) const { return m_segments[static_cast<size_t>(position)]; }
    [[nodiscard]] const Segment &last() const { return m_segments.back(); }
    [[nodiscard]] auto begin() const { return m_segments.begin(); }
    [[nodiscard]] auto end() const { return m_segments.end(); }

    [[nodiscard]] Path first(int count) const;
    [[nodiscard]] Path from(int position) const;
    [[nodiscard]] Path parent() const { return first(size() - 1); }
    [[nodiscard]] bool startsWith(const Path &prefix) const;
    /// Whether one of the two lies inside the other.
    [[nodiscard]] bool overlaps(const Path &other) const { return startsWith(other) || other.startsWith(*this); }

    void reserve(size_t count) { m_segments.reserve(count); }
    void push(Segment segment) { m_segments.push_back(std::move(segment)); }
    void pop() { m_segments.pop_back(); }
    Path operator/(Segment segment) const;
    Path operator+(const Path &tail) const;
    bool operator==(const Path &) const = default;

    /// As Helm's --set spells it: `a.b[0].example\.com/team`.
    [[nodiscard]] QString text() const;

private:
    std::vector<Segment> m_segments;
};

size_t qHash(const Path &path, size_t seed = 0);

} // namespace pw
