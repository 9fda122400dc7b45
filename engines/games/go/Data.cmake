embed_weights(gameverse_catalogue gameverse::go priorWeights ${CMAKE_CURRENT_LIST_DIR}/Priors.weights)
