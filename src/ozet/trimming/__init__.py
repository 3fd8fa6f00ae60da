"""What a sentence can lose and stay grammatical and true, and how it reads then."""
