# Compiles in each variant's evaluation and endgame table. docs/engines/draughts.md says how to make them.
foreach(variant english international)
    embed_weights(gameverse_catalogue gameverse::draughts ${variant}Evaluation
        ${CMAKE_CURRENT_LIST_DIR}/data/${variant}.weights)
    embed_weights(gameverse_catalogue gameverse::draughts ${variant}Endgames
        ${CMAKE_CURRENT_LIST_DIR}/data/${variant}-endgames.weights)
endforeach()
