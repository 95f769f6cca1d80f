"""Do sellers added after training get their own facts?"""
