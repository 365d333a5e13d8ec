# The roles of Chinese club play, in the form of roles.yml.
{}
