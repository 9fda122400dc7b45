embed_weights(gameverse_catalogue gameverse::chess networkWeights ${CMAKE_CURRENT_LIST_DIR}/network.weights)
