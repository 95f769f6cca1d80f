bad_argument: '{argument} 缺失或无效。'
