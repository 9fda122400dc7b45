# Compiles in the opening book. docs/engines/four-in-a-row.md says how to make it.
embed_weights(gameverse_catalogue gameverse::four_in_a_row bookNumbers ${CMAKE_CURRENT_LIST_DIR}/book.weights)
