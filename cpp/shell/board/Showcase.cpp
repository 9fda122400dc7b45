#include "shell/board/Showcase.h"

#include "catalogue/Catalogue.h"

namespace gameverse {

Showcase::Showcase(QObject *parent) : BoardModel(parent)
{
    connect(this, &Showcase::gameKeyChanged, this, [this] {
        for (const GameEntry *game : boardGames()) {
            if (game->key == m_gameKey.toStdString())
                show(game->showcaseView());
        }
    });
}

} // namespace gameverse
