#include "features/subwords/LetterRack.h"

#include "games/subwords/Dictionary.h"

#include <QRandomGenerator>

#include <numeric>

namespace gameverse {
namespace {

constexpr int longestTyping = 12;

} // namespace

void LetterRack::deal(const QString &letters)
{
    m_letters = letters;
    m_order.resize(letters.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    clear();
}

void LetterRack::setHidden(bool hidden)
{
    m_hidden = hidden;
    publish();
}

void LetterRack::shuffle()
{
    const QString before = letters();
    for (int tries = 0; tries < 10 && letters() == before; ++tries)
        std::shuffle(m_order.begin(), m_order.end(), *QRandomGenerator::global());
    publish();
}

bool LetterRack::type(QChar letter)
{
    if (m_typed.size() == longestTyping)
        return false;
    const auto tile = std::ranges::find_if(
        m_order, [&](int each) { return m_letters[each] == letter && !isUsed(each); });
    m_typed.append({letter, tile == m_order.end() ? noTile : *tile});
    publish();
    return m_typed.last().tile != noTile;
}

void LetterRack::toggle(int tile)
{
    const int chosen = m_order.value(tile, noTile);
    if (chosen == noTile)
        return;
    if (m_typed.removeIf([&](const Typed &typed) { return typed.tile == chosen; }) == 0)
        m_typed.append({m_letters[chosen], chosen});
    publish();
}

void LetterRack::erase()
{
    if (!m_typed.isEmpty())
        m_typed.removeLast();
    publish();
}

void LetterRack::clear()
{
    m_typed.clear();
    publish();
}

QString LetterRack::letters() const
{
    QString ordered;
    for (const int tile : m_order)
        ordered += m_letters[tile];
    return ordered;
}

QString LetterRack::word() const
{
    QString text;
    for (const Typed &typed : m_typed)
        text += typed.letter;
    return m_hidden ? QString() : text;
}

bool LetterRack::isSpellable() const
{
    return subwords::canSpell(word().toStdString(), m_letters.toStdString());
}

bool LetterRack::isUsed(int tile) const
{
    return std::ranges::count(m_typed, tile, &Typed::tile) > 0;
}

void LetterRack::publish()
{
    QList<TileRow> rows;
    for (const int tile : std::as_const(m_order))
        rows.append(m_hidden ? TileRow() : TileRow{m_letters[tile].toUpper(), isUsed(tile)});
    m_rows.set(rows);
    Q_EMIT changed();
}

} // namespace gameverse
