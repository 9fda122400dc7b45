#include "services/storage/AnalysisRepository.h"

#include "services/storage/RecordJson.h"
#include "services/storage/ResultKey.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"
#include "study/TreePositions.h"

#include <QJsonArray>
#include <QSqlQuery>

namespace gameverse {
namespace {

/// By TreeNode::Kind.
const QStringList &kindKeys()
{
    static const QStringList keys{"setup",     "move",   "implied_pass",
                                  "null_move", "remark", "unplayable"};
    return keys;
}

/// Each is an array of its name and then its values.
QJsonArray jsonOf(const Properties &properties)
{
    QJsonArray all;
    for (const auto &[name, values] : properties) {
        QJsonArray property{toQString(name)};
        for (const std::string &value : values)
            property << toQString(value);
        all << QJsonValue(property);
    }
    return all;
}

Properties propertiesIn(const QJsonValue &all)
{
    Properties properties;
    for (const auto &each : all.toArray()) {
        const QJsonArray words = each.toArray();
        if (words.size() < 2)
            continue;
        properties.push_back({textIn(words.first())});
        for (qsizetype index = 1; index < words.size(); ++index)
            properties.back().values.push_back(textIn(words[index]));
    }
    return properties;
}

QJsonObject jsonOf(const TreeNode &node)
{
    QJsonObject object{{"kind", kindKeys()[static_cast<int>(node.kind)]},
                       {"text", toQString(node.text)}};
    if (node.notes == Notes())
        return object;
    QJsonArray glyphs;
    for (const int glyph : node.notes.glyphs)
        glyphs << glyph;
    object["notes"] = QJsonObject{{"leadIn", toQString(node.notes.leadIn)},
                                  {"comment", toQString(node.notes.comment)},
                                  {"glyphs", glyphs},
                                  {"marks", jsonOf(node.notes.marks)}};
    return object;
}

std::optional<TreeNode> nodeIn(const QJsonValue &object)
{
    const qsizetype kind = kindKeys().indexOf(object["kind"].toString());
    if (kind < 0)
        return std::nullopt;
    const QJsonValue notes = object["notes"];
    TreeNode node{
        static_cast<TreeNode::Kind>(kind),
        textIn(object["text"]),
        {textIn(notes["leadIn"]), textIn(notes["comment"]), {}, propertiesIn(notes["marks"])}};
    for (const auto &glyph : notes["glyphs"].toArray())
        node.notes.glyphs.push_back(static_cast<std::uint8_t>(glyph.toInt()));
    return node;
}

/// Flat, since JSON readers limit the depth. Each node follows its parent and its elder siblings.
QJsonArray jsonOf(const GameTree &tree)
{
    QJsonArray nodes{jsonOf(tree[GameTree::root])};
    std::vector<GameTree::Id> written{GameTree::root};
    for (std::size_t parent = 0; parent < written.size(); ++parent) {
        for (const GameTree::Id child : tree.childrenOf(written[parent])) {
            QJsonObject node = jsonOf(tree[child]);
            node["parent"] = static_cast<qint64>(parent);
            nodes << node;
            written.push_back(child);
        }
    }
    return nodes;
}

std::optional<GameTree> treeIn(const QJsonArray &nodes)
{
    GameTree tree;
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        const std::optional<TreeNode> node = nodeIn(nodes[index]);
        const int parent = nodes[index]["parent"].toInt(-1);
        if (!node || (index > 0 && (parent < 0 || parent >= index)))
            return std::nullopt;
        if (index == 0)
            tree[GameTree::root] = *node;
        else
            tree.add(static_cast<GameTree::Id>(parent), *node);
    }
    return nodes.isEmpty() ? std::nullopt : std::optional(tree);
}

std::optional<FiledGame> gameIn(const QJsonDocument &object)
{
    const auto match = matchFromJson(object["record"].toString());
    const std::optional<GameTree> tree = treeIn(object["nodes"].toArray());
    if (!tree || !std::holds_alternative<Match>(match)
        || !isPlayable(std::get<Match>(match).record(), *tree))
        return std::nullopt;
    return FiledGame{.tags = propertiesIn(object["tags"]),
                     .tree = *tree,
                     .record = std::get<Match>(match).record(),
                     .result = resultWithKey(object["result"].toString()),
                     .players = {textIn(object["players"][0]), textIn(object["players"][1])}};
}

} // namespace

QList<ListedAnalysis> AnalysisRepository::list(const Profile &owner)
{
    QList<ListedAnalysis> analyses;
    m_database.forEachRow("SELECT uid, game_key, title, updated_at FROM analyses "
                          "WHERE profile_id = ? AND tree <> '' ORDER BY updated_at DESC",
                          {owner.id}, [&](const QSqlQuery &row) {
                              analyses.append({row.value(0).toString(), row.value(1).toString(),
                                               row.value(2).toString(), row.value(3).toLongLong()});
                          });
    return analyses;
}

FiledGame AnalysisRepository::load(const QString &uid)
{
    const QVariant text = m_database.scalar("SELECT tree FROM analyses WHERE uid = ?", {uid});
    if (std::optional<FiledGame> game = gameIn(QJsonDocument::fromJson(text.toByteArray())))
        return *std::move(game);
    throw StorageError(StorageError::Kind::Refused,
                       tr("This analysis is damaged, or has been deleted."));
}

void AnalysisRepository::save(const Profile &owner, const ListedAnalysis &listed,
                              const FiledGame &game)
{
    const QString text = jsonText(
        {{"record", toJson(game.record)},
         {"players", QJsonArray{toQString(game.players.first), toQString(game.players.second)}},
         {"result", toQString(keyOf(game.result))},
         {"tags", jsonOf(game.tags)},
         {"nodes", jsonOf(game.tree)}});
    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(owner);
        m_database.run(
            "INSERT INTO analyses (uid, profile_id, game_key, title, tree, created_at, "
            "updated_at) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (uid) DO UPDATE SET "
            "title = excluded.title, tree = excluded.tree, updated_at = excluded.updated_at",
            {listed.uid, owner.id, listed.gameKey, listed.title, text, listed.updatedAt,
             listed.updatedAt});
    });
}

void AnalysisRepository::remove(const QString &uid)
{
    m_database.transaction([&] { m_database.run("DELETE FROM analyses WHERE uid = ?", {uid}); });
}

} // namespace gameverse
